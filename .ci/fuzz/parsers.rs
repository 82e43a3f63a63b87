//! Feeds libFuzzer's inputs to the parser that `PARSER` names.

#![no_main]

use std::sync::LazyLock;

use dara::fuzzing::{PARSERS, Parser};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

const MUTATIONS_PER_SAMPLE: u32 = 500;

static PARSER: LazyLock<&Parser> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = PARSERS.iter().find(|parser| parser.name == wanted);
    found.unwrap_or_else(|| panic!("set PARSER to one of {:?}", PARSERS.map(|parser| parser.name)))
});

fuzz_target!(|bytes: &[u8]| {
    (PARSER.check)(bytes);
});

// Now and then a sample takes an input's place, so that no corpus has to be kept.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let sample = PARSER.samples[(seed / MUTATIONS_PER_SAMPLE) as usize % PARSER.samples.len()];
    if seed.is_multiple_of(MUTATIONS_PER_SAMPLE) && sample.len() <= max_size {
        data[..sample.len()].copy_from_slice(sample.as_bytes());
        sample.len()
    } else {
        fuzzer_mutate(data, size, max_size)
    }
});
