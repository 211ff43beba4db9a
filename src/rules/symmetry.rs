use super::Squares;

/// A board as a number below [`CODES`]: in base three, with the top left as the lowest digit, 1
/// for each square of `ones` and 2 for each of `twos`.
pub(crate) fn board_code(ones: Squares, twos: Squares) -> usize {
    code(ones.bits(), twos.bits())
}

/// The codes of the board's eight rotations and reflections.
pub(crate) fn symmetric_codes(ones: Squares, twos: Squares) -> [usize; 8] {
    // In octal each digit is a row. Mirroring and transposing in turn passes through all eight.
    let mirror = |bits: usize| (bits & 0o111) << 2 | bits & 0o222 | (bits & 0o444) >> 2;
    let transpose = |bits: usize| {
        bits & 0o421
            | (bits & 0o042) << 2
            | (bits & 0o210) >> 2
            | (bits & 0o004) << 4
            | (bits & 0o100) >> 4
    };
    let mut board = [ones.bits(), twos.bits()];
    std::array::from_fn(|step| {
        board = if step % 2 == 0 { board.map(mirror) } else { board.map(transpose) };
        code(board[0], board[1])
    })
}

/// How many codes there are.
pub(crate) const CODES: usize = 3_usize.pow(9);

fn code(ones: usize, twos: usize) -> usize {
    const ROW: [usize; 8] = [0, 1, 3, 4, 9, 10, 12, 13];
    let ternary = |bits: usize| ROW[bits & 7] + 27 * ROW[bits >> 3 & 7] + 729 * ROW[bits >> 6];
    ternary(ones) + 2 * ternary(twos)
}
