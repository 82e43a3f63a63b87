//! The networks in `assets/networks`, which `dara train` made.

use std::sync::OnceLock;

use super::layers::Network;
use crate::rules::{Setup, Variant};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../../assets/networks/", $name)))),*]
    };
}

const FILES: [(&str, &[u8]); 10] = files![
    "dara-5x6.bin",
    "derrah-7x6.bin",
    "derrah-6x6.bin",
    "derrah-5x6.bin",
    "dala-6x6.bin",
    "alkarhat-6x6.bin",
    "shiva-5x6.bin",
    "shiva-6x6.bin",
    "dra-5x6.bin",
    "doki-5x6.bin"
];

/// Every set-up but Wari's, which play as Derrah's do.
pub fn distinct_setups() -> impl Iterator<Item = Setup> {
    Setup::all().filter(|setup| setup.variant() != Variant::Wari)
}

pub fn file_name(setup: Setup) -> String {
    let variant = if setup.variant() == Variant::Wari { Variant::Derrah } else { setup.variant() };
    format!("{variant}-{}.bin", setup.board())
}

impl Network {
    pub fn shipped(setup: Setup) -> &'static Network {
        static LOADED: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let name = file_name(setup);
        let index = FILES.iter().position(|file| file.0 == name).expect("each set-up has a file");
        LOADED[index].get_or_init(|| {
            Network::from_bytes(setup, FILES[index].1).expect("each shipped file is whole")
        })
    }
}
