//! Tests through the real thing: a server on a loopback port, SQLite, SSH clients, a terminal emulator and a browser.
//!
//! Every person in them is invented.

mod accounts;
mod aliases;
mod bots;
mod browser;
mod challenges;
mod clients;
mod coach;
mod console;
mod contests;
mod corrections;
mod credentials;
mod debrief;
mod duels;
mod durability;
mod exceptions;
mod freeze;
mod full_screen;
mod getting_in;
mod grades;
mod homework;
mod hostile;
mod https;
mod layers;
mod line_mode;
mod parsers;
mod records;
mod rescues;
mod rights;
mod rosters;
mod shared_contests;
mod staff_screens;
mod storage;
mod support;
mod term;
mod tournaments;
mod typing;
mod watching;
mod web;
mod web_door;
mod web_play;
mod workbooks;
