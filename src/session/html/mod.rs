//! The browser: each screen as HTML in a frame of JSON, and the page's messages as intents.

mod boards;
mod bodies;
pub mod contest;
mod debrief;
mod duels;
mod frame;
mod input;
pub mod parts;
mod slid;

pub use frame::{Drawn, Farewell, HtmlRenderer, SignedInBy};
pub use slid::SlidFrame;
