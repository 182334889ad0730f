//! A contest in memory: its clock, what students and staff do in it, and the standings that it publishes.

pub mod amendment;
pub mod attendee;
pub mod bots;
pub mod class_changes;
pub mod controls;
pub mod entering;
pub mod next_game;
pub mod referee;
pub mod saving;
pub mod shared;
pub mod situation;
pub mod spectators;
pub mod steps;
pub mod timekeeper;
