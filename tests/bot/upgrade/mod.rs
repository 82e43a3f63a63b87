//! Every version must open what each release left behind, play its games on, and still offer all
//! that it offered.
//!
//! The files here stand for the hosts and channels that are out there, so they are never made again.
//! Each release has a folder of its own.

mod kept;
mod make;
mod offered;
mod stored;
