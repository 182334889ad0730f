//! Whether the server can be reached, and where: its current address, its certificate, and who has got through.

mod advice;
mod announcing;
mod current;
mod interfaces;
mod visitors;

pub use advice::Cause;
pub use announcing::announce;
pub use current::{Https, Reach};
pub use visitors::Door;
