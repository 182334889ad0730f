//! Recreo, a classroom arcade served over SSH.
//!
//! The product is the `recreo` binary, and this library's only promise is [`main`].
//!
//! The modules are listed from the outside in, and each imports only from those below it.

// Wiring.
mod console;
mod server;

mod listeners;
mod upkeep;

// Doors: transport only, with no rules and no permissions.
mod control;
mod ssh;
mod web;

mod https;

// What a connection does.
mod session;

mod bot;
mod command;

mod link;

// The product: the services, and what holds them.
mod arena;

mod backups;

mod submissions;

mod contests;

mod plays;

mod classes;

mod people;

mod reach;

mod store;

mod course;

mod game;

// Foundations.
mod address;
mod background;
mod config;
mod decimal;
mod pacer;
mod qr;

mod clock;

mod error;

mod i18n;

mod platform;
mod text;

pub use console::main;

/// For this repository's tests, benchmark and fuzzers. It may change in any release.
#[doc(hidden)]
pub mod unstable;
