//! Deflate (RFC 1951) in pieces of rows, which can be kept and then joined in any company.
//!
//! No library can do that: every piece must use one Huffman code, and may repeat only pixels that
//! are sure to be there when it is used again.

use std::sync::LazyLock;

/// The length of each colour's code, as a hexadecimal digit. These are Huffman's lengths for a
/// sample of boards, mostly in wood. Any palette can use them, and only its size would suffer.
const COLOUR_BITS: &str = "59a989876666666565456777678999988777777787988aa8777889899aaaaacb\
    b9899ccacccaacbbbaba999999999988a9cccb9aa8cccccccccccccccccccccc";
/// The same for the end of the block and the lengths of a repeat, and for its distances.
const LENGTH_BITS: &str = "b555566666666666767775788";
const DISTANCE_BITS: &str = "2aaaaaaaaaa638467a1a9999";

const END_OF_BLOCK: usize = 256;
const SHORTEST_REPEAT: usize = 3;
/// Deflate's own limit is 258, but no piece is wider than this.
const LONGEST_REPEAT: usize = 130;

/// Up to 56 bits, with the first lowest. The top byte holds their number.
#[derive(Clone, Copy, Default)]
pub struct Bits(u64);

impl Bits {
    const MOST: u32 = 56;

    fn new(value: usize, count: u32) -> Bits {
        Bits(value as u64 | u64::from(count) << Bits::MOST)
    }

    fn count(self) -> u32 {
        (self.0 >> Bits::MOST) as u32
    }

    fn value(self) -> u64 {
        self.0 & ((1 << Bits::MOST) - 1)
    }

    /// Both together must fit.
    fn then(self, next: Bits) -> Bits {
        Bits(self.0 + (u64::from(next.count()) << Bits::MOST | next.value() << self.count()))
    }
}

struct Code {
    symbols: Vec<Bits>,
    distances: Vec<Bits>,
    /// By the length of a repeat.
    lengths: Vec<Bits>,
}

static CODE: LazyLock<Code> = LazyLock::new(|| {
    let symbols = huffman_code(&format!("{COLOUR_BITS:0<END_OF_BLOCK$}{LENGTH_BITS}"));
    let distances = huffman_code(DISTANCE_BITS);
    let length = |length: usize| {
        ranged(&symbols[END_OF_BLOCK + 1..], length.saturating_sub(SHORTEST_REPEAT), 2)
    };
    Code { lengths: (0..=LONGEST_REPEAT).map(length).collect(), symbols, distances }
});

/// The canonical code with these lengths.
fn huffman_code(lengths: &str) -> Vec<Bits> {
    let lengths = lengths.chars().filter_map(|digit| digit.to_digit(16));
    let mut codes = Vec::from_iter(lengths.map(|bits| Bits::new(0, bits)));
    let mut next = 0_usize;
    for bits in 1..=15 {
        next <<= 1;
        for code in codes.iter_mut().filter(|code| code.count() == bits) {
            *code = Bits::new(next.reverse_bits() >> (usize::BITS - bits), bits);
            next += 1;
        }
    }
    codes
}

/// A number as a code for its highest bits, of which `precision` follow the first, and the rest.
fn ranged(codes: &[Bits], number: usize, precision: u32) -> Bits {
    let extra = (number | 1).ilog2().saturating_sub(precision);
    let code = codes[((extra as usize) << precision) + (number >> extra)];
    code.then(Bits::new(number & ((1 << extra) - 1), extra))
}

/// An earlier stretch that a piece may repeat.
pub struct Source<'a> {
    /// How far back it lies in the stream.
    pub distance: usize,
    /// The place in the piece that is opposite its first pixel.
    pub offset: usize,
    pub pixels: &'a [u8],
}

/// Adds the bits of one row of a piece, taking the cheapest way through its literals and its
/// longest repeats. The sources come with the dearest first.
pub fn compress<'a>(pixels: &[u8], sources: impl Iterator<Item = Source<'a>>, out: &mut Vec<Bits>) {
    let code = &*CODE;
    // A repeat is its length and then its source, a byte each. So the longest is a plain maximum,
    // with no branch for the processor to guess, and a later source wins a tie.
    let (mut distances, mut repeats) = (Vec::new(), vec![0_u16; pixels.len()]);
    for (index, Source { distance, offset, pixels: earlier }) in (0..).zip(sources) {
        distances.push(ranged(&code.distances, distance - 1, 1));
        let mut length = 0;
        let places = pixels[offset..].iter().zip(earlier).zip(&mut repeats[offset..]);
        for ((pixel, earlier), repeat) in places.rev() {
            length = (length + 1) & u16::from(pixel == earlier).wrapping_neg();
            *repeat = (length << 8 | index).max(*repeat);
        }
    }
    // The cost from each place to the end, with the length and the bits of the first step.
    let mut best = vec![(0, 0, Bits::default()); pixels.len() + 1];
    for (at, (&pixel, repeat)) in pixels.iter().zip(repeats).enumerate().rev() {
        let step = |length: usize, bits: Bits| (best[at + length].0 + bits.count(), length, bits);
        let [length, source] = repeat.to_be_bytes().map(usize::from);
        let literal = step(1, code.symbols[usize::from(pixel)]);
        let length = length.min(LONGEST_REPEAT);
        let repeat = step(length, code.lengths[length].then(distances[source]));
        let is_cheaper = (length >= SHORTEST_REPEAT) & (repeat.0 < literal.0);
        best[at] = std::hint::select_unpredictable(is_cheaper, repeat, literal);
    }
    let (mut at, mut word) = (0, Bits::default());
    while at < pixels.len() {
        let (_, length, bits) = best[at];
        if word.count() + bits.count() > Bits::MOST {
            out.push(std::mem::take(&mut word));
        }
        (at, word) = (at + length, word.then(bits));
    }
    out.push(word);
}

/// A zlib stream of one block.
pub struct Stream {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a byte.
    rest: Bits,
}

impl Stream {
    pub fn begin() -> Stream {
        let mut stream = Stream { bytes: Vec::with_capacity(48 << 10), rest: Bits::default() };
        let Code { symbols, distances, .. } = &*CODE;
        let counts = [(symbols.len() - 257, 5), (distances.len() - 1, 5), (15, 4)];
        // zlib's header, then a last block with its own code, whose lengths take four bits each.
        let header = [(0x0178, 16), (0b101, 3)].into_iter().chain(counts).chain([(0, 9)]);
        header.chain([(4, 3); 16]).for_each(|(value, count)| stream.push(Bits::new(value, count)));
        let plain = huffman_code(&"4".repeat(16));
        symbols.iter().chain(distances).for_each(|it| stream.push(plain[it.count() as usize]));
        stream
    }

    pub fn push_byte(&mut self, byte: u8) {
        self.push(CODE.symbols[usize::from(byte)]);
    }

    #[inline]
    pub fn push(&mut self, bits: Bits) {
        let value = self.rest.value() | bits.value() << self.rest.count();
        let (count, length) = (self.rest.count() + bits.count(), self.bytes.len());
        self.bytes.extend_from_slice(&value.to_le_bytes());
        self.bytes.truncate(length + count as usize / 8);
        self.rest = Bits::new((value >> (count & !7)) as usize, count % 8);
    }

    pub fn finish(mut self, checksum: u32) -> Vec<u8> {
        self.push(CODE.symbols[END_OF_BLOCK]);
        self.push(Bits::new(0, (8 - self.rest.count()) % 8));
        self.bytes.extend(checksum.to_be_bytes());
        self.bytes
    }
}
