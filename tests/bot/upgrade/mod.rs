//! Every version must open what release 0.1 left behind, play on from its buttons, and still offer
//! all that it offered.
//!
//! The files here stand for the hosts and channels that are out there, so they are never made again.
//! A later release gets a folder of its own beside `0.1`.

mod first;
mod kept;
mod make;
mod offered;
mod stored;
