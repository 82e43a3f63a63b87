//! Deflate (RFC 1951) in pieces of rows, which can be kept and then joined in any company.
//!
//! No library can do that: every piece must use one Huffman code, and may repeat only pixels that
//! are sure to be there when it is used again.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::LazyLock;

/// The length of each colour's code, as a hexadecimal digit. These are Huffman's lengths for a
/// sample of boards, mostly in wood. Any palette can use them, and only its size would suffer.
const COLOUR_BITS: &str = "59a989876666666565456777678999988777777787988aa8777889899aaaaacb\
    b9899ccacccaacbbbaba999999999988a9cccb9aa8cccccccccccccccccccccc";
/// The same for the end of the block and the lengths of a repeat, and for its distances.
const LENGTH_BITS: &str = "b555566666666666767775788";
const DISTANCE_BITS: &str = "2aaaaaaaaaa638467a1a9999";

const WORD: usize = size_of::<u64>();
const END_OF_BLOCK: usize = 256;
const SHORTEST_REPEAT: usize = 3;
/// Deflate's own limit is 258, but few pieces are wider than this.
const LONGEST_REPEAT: usize = 127;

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

/// Earlier pixels that a piece may repeat.
pub struct Source<'a> {
    /// How far back they lie in the stream.
    pub distance: usize,
    /// Each at the place of the piece's pixel that it could stand for.
    pub pixels: &'a [u8],
}

/// A piece's bits, and how many of them each of its rows has.
pub struct Piece {
    /// With room to read a whole word at any bit.
    bytes: Box<[u8]>,
    counts: Box<[u16]>,
}

/// The next step along a row: its length, and then its source, a byte each. So the longest repeat
/// is a plain maximum, and a later source wins a tie.
type Step = i16;

const LITERAL: Step = 1 << 8;
/// This many rows are compared at once, so a column's height is a multiple of it.
pub const LANES: usize = 16;

impl Piece {
    /// Takes the cheapest way through each row's literals and longest repeats. The pixels come
    /// column by column, so that the processor can work on many rows at once, and the sources with
    /// the dearest first. Of a column's `height`, only the rows `own` are the piece's own.
    pub fn compress(pixels: &[u8], height: usize, own: Range<usize>, sources: &[Source]) -> Piece {
        let code = &*CODE;
        let distances =
            Vec::from_iter(sources.iter().map(|it| ranged(&code.distances, it.distance - 1, 1)));
        let repeat = |step: Step| {
            let [length, source] = step.to_be_bytes().map(usize::from);
            (length, code.lengths[length], distances[source])
        };
        let mut steps = longest_repeats(pixels, height, sources);
        // The bits from each place to the end of its row.
        let mut costs = vec![0_u16; pixels.len() + height];
        for (at, (step, &pixel)) in steps.iter_mut().zip(pixels).enumerate().rev() {
            let (length, length_bits, distance_bits) = repeat(*step);
            let literal = costs[at + height] + code.symbols[usize::from(pixel)].count() as u16;
            let repeated =
                costs[at + length * height] + (length_bits.count() + distance_bits.count()) as u16;
            let is_cheaper = (length >= SHORTEST_REPEAT) & (repeated < literal);
            costs[at] = select_unpredictable(is_cheaper, repeated, literal);
            *step = select_unpredictable(is_cheaper, *step, LITERAL);
        }
        // No way through a row is dearer than its literals, at under two bytes each.
        let mut bytes = vec![0; 2 * pixels.len() + WORD];
        let mut stream = Stream::new(&mut bytes);
        for mut at in own.clone() {
            while let Some(&step) = steps.get(at) {
                let (length, length_bits, distance_bits) = repeat(step);
                let literal = code.symbols[usize::from(pixels[at])];
                let repeat = length_bits.then(distance_bits);
                stream.push(select_unpredictable(step == LITERAL, literal, repeat));
                at += length * height;
            }
        }
        let length = stream.length + WORD;
        Piece { bytes: bytes[..length].into(), counts: costs[own].into() }
    }

    /// Adds a row, given the bit at which it begins, and moves that on.
    #[inline]
    fn push_row(&self, row: usize, at: &mut usize, stream: &mut Stream) -> Option<()> {
        let end = *at + usize::from(*self.counts.get(row)?);
        while *at < end {
            let word = u64::from_le_bytes(*self.bytes.get(*at / 8..)?.first_chunk()?) >> (*at % 8);
            let count = (end - *at).min(Bits::MOST as usize);
            stream.push(Bits(word & ((1 << count) - 1) | (count as u64) << Bits::MOST))?;
            *at += count;
        }
        Some(())
    }
}

fn longest_repeats(pixels: &[u8], height: usize, sources: &[Source]) -> Vec<Step> {
    let mut longest = vec![0; pixels.len()];
    for (index, source) in (0..).zip(sources) {
        let mut runs = vec![[0_u8; LANES]; height / LANES];
        let columns = pixels.chunks_exact(height).zip(source.pixels.chunks_exact(height));
        for ((own, earlier), longest) in columns.zip(longest.chunks_exact_mut(height)).rev() {
            let pairs = own.as_chunks::<LANES>().0.iter().zip(earlier.as_chunks::<LANES>().0);
            let kept = runs.iter_mut().zip(longest.as_chunks_mut::<LANES>().0);
            for ((&own, &earlier), (runs, longest)) in pairs.zip(kept) {
                let grown = runs.map(|run| (run + 1).min(LONGEST_REPEAT as u8));
                let now: [u8; LANES] =
                    from_fn(|at| grown[at] & u8::from(own[at] == earlier[at]).wrapping_neg());
                *longest = from_fn(|at| (Step::from(now[at]) << 8 | index).max(longest[at]));
                *runs = now;
            }
        }
    }
    longest
}

/// The zlib stream of one block, if it has at most `most` bytes. Each of its rows is `first` and
/// then the pieces of a band, side by side.
pub fn join(bands: &[Vec<&Piece>], first: u8, checksum: u32, most: usize) -> Option<Vec<u8>> {
    let Code { symbols, distances, .. } = &*CODE;
    let mut bytes = vec![0; most + WORD];
    let mut stream = Stream::new(&mut bytes);
    let counts = [(symbols.len() - 257, 5), (distances.len() - 1, 5), (15, 4)];
    // zlib's header, then a last block with its own code, whose lengths take four bits each.
    let header = [(0x0178, 16), (0b101, 3)].into_iter().chain(counts).chain([(0, 9)]);
    for (value, count) in header.chain([(4, 3); 16]) {
        stream.push(Bits::new(value, count))?;
    }
    for symbol in symbols.iter().chain(distances) {
        stream.push(Bits::new(usize::from((symbol.count() as u8).reverse_bits() >> 4), 4))?;
    }
    for band in bands {
        let mut places = vec![0; band.len()];
        for row in 0..band.first()?.counts.len() {
            stream.push(symbols[usize::from(first)])?;
            for (piece, at) in band.iter().zip(&mut places) {
                piece.push_row(row, at, &mut stream)?;
            }
        }
    }
    stream.push(symbols[END_OF_BLOCK])?;
    stream.push(Bits::new(0, (8 - stream.rest_count) % 8))?;
    stream.push(Bits::new(checksum.swap_bytes() as usize, 32))?;
    let length = stream.length;
    bytes.truncate(length);
    (length <= most).then_some(bytes)
}

struct Stream<'a> {
    bytes: &'a mut [u8],
    length: usize,
    /// The bits that do not yet fill a byte.
    rest: u64,
    rest_count: u32,
}

impl Stream<'_> {
    fn new(bytes: &mut [u8]) -> Stream<'_> {
        Stream { bytes, length: 0, rest: 0, rest_count: 0 }
    }

    /// `None` if there is no room.
    #[inline]
    fn push(&mut self, bits: Bits) -> Option<()> {
        let (value, count) =
            (self.rest | bits.value() << self.rest_count, self.rest_count + bits.count());
        *self.bytes.get_mut(self.length..)?.first_chunk_mut()? = value.to_le_bytes();
        self.length += count as usize / 8;
        (self.rest, self.rest_count) = (value >> (count & !7), count % 8);
        Some(())
    }
}
