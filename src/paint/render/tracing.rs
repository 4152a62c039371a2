//! Lifts the lines of a drawing off its paper, which may be yellowed or unevenly lit.

use crate::codec::Pixels;

/// The paper's brightness is measured in this many blocks along the longer side.
const BLOCKS: usize = 24;
/// How much dimmer than the block beside it one may be lit. A steeper fall is ink, not shade.
const MAX_FALL: f32 = 0.03;
/// As shares of the paper's brightness: from where a pixel is all paper, and up to where all ink.
const PAPER_FROM: f32 = 0.86;
const INK_UP_TO: f32 = 0.2;

/// The opaque `page` with its paper see-through. Soft edges become partly so, which leaves no pale
/// fringe over the colours beneath.
pub(crate) fn lift_lines(page: &Pixels) -> Option<Pixels> {
    let side = (page.width().max(page.height()) as usize).div_ceil(BLOCKS);
    let paper = paper_colours(page, side);
    let mut data = Vec::with_capacity(page.width() as usize * page.height() as usize * 4);
    for y in 0..page.height() {
        for (pixels, &paper) in blocks_in_row(page, y, side).zip(&paper[y as usize / side]) {
            pixels.for_each(|pixel| data.extend(ink(pixel, paper)));
        }
    }
    Pixels::new(page.width(), page.height(), true, data)
}

/// The colours in row `y` of the opaque `page`, in blocks of `side`.
fn blocks_in_row(
    page: &Pixels,
    y: u32,
    side: usize,
) -> impl Iterator<Item = impl Iterator<Item = [u8; 3]>> {
    let channels = 3 + usize::from(page.has_alpha());
    let blocks = page.row(y).chunks(side * channels);
    blocks.map(move |block| {
        block
            .chunks_exact(channels)
            .map(|pixel| [pixel[0], pixel[1], pixel[2]])
    })
}

/// The ink that looks like `pixel` on `paper`, with its alpha.
fn ink(pixel: [u8; 3], paper: [f32; 3]) -> [u8; 4] {
    let shares = [0, 1, 2].map(|channel| (f32::from(pixel[channel]) / paper[channel]).min(1.0));
    let least = shares[0].min(shares[1]).min(shares[2]);
    if least >= PAPER_FROM {
        return [0; 4];
    }
    let alpha = ((PAPER_FROM - least) / (PAPER_FROM - INK_UP_TO)).min(1.0);
    let [red, green, blue] = shares.map(|share| (255.0 * (share - least) / (1.0 - least)) as u8);
    [red, green, blue, (255.0 * alpha) as u8]
}

/// The colour of the bare paper in each block of `side` pixels, by row and column.
fn paper_colours(page: &Pixels, side: usize) -> [[[f32; 3]; BLOCKS]; BLOCKS] {
    let brightness = |pixel: &[u8; 3]| pixel.iter().map(|&channel| u16::from(channel)).sum::<u16>();
    let mut samples = vec![Vec::new(); BLOCKS * BLOCKS];
    for y in (0..page.height()).step_by(2) {
        let row = &mut samples[y as usize / side * BLOCKS..];
        for (pixels, block) in blocks_in_row(page, y, side).zip(row) {
            block.extend(pixels.step_by(2));
        }
    }
    // Not the very brightest, which in a dim photo is a speck of grain.
    let blocks = Vec::from_iter(samples.into_iter().map(|mut block| {
        if block.is_empty() {
            return [0; 3];
        }
        let rank = block.len() * 3 / 4;
        *block.select_nth_unstable_by_key(rank, brightness).1
    }));
    let paper = blocks
        .iter()
        .copied()
        .max_by_key(brightness)
        .unwrap_or_default();
    let light_of =
        |pixel: &[u8; 3]| f32::from(brightness(pixel)) / f32::from(brightness(&paper).max(1));
    std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let lights = blocks.iter().enumerate().map(|(index, pixel)| {
                let distance = (index / BLOCKS)
                    .abs_diff(row)
                    .max((index % BLOCKS).abs_diff(column));
                light_of(pixel) - MAX_FALL * distance as f32
            });
            let light = lights.fold(0.0, f32::max);
            paper.map(|channel| (f32::from(channel) * light).max(1.0))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Dice;

    /// The lines of a page of 240 by 120 whose pixels `colour` gives.
    fn lines(colour: impl Fn(u32, u32) -> [u8; 3]) -> impl Fn(usize, u32) -> [u8; 4] {
        let data = (0..240 * 120).flat_map(|index| colour(index % 240, index / 240));
        let lines = lift_lines(&Pixels::new(240, 120, false, data.collect()).unwrap()).unwrap();
        move |x, y| lines.row(y).as_chunks().0[x]
    }

    #[test]
    fn yellowed_paper_in_half_shade_goes_and_its_lines_stay() {
        let at = lines(|x, y| {
            let light = (1.0 - f64::from(x) / 500.0) * if y % 40 == 20 { 0.15 } else { 1.0 };
            [235.0, 222.0, 190.0].map(|channel: f64| (channel * light) as u8)
        });
        for x in 0..240 {
            assert_eq!((at(x, 10)[3], at(x, 20)[3]), (0, 255), "{x}");
        }
    }

    #[test]
    fn the_grain_of_a_dim_photo_is_no_ink() {
        let at = lines(|x, y| {
            let mut dice = Dice::new(x.into(), y.into());
            let grain = 16.0 * (dice.fraction() + dice.fraction() + dice.fraction() - 1.5);
            [(if y == 60 { 15.0 } else { 130.0 } + grain) as u8; 3]
        });
        let ink_in = |y| (0..240).map(|x| u32::from(at(x, y)[3])).sum::<u32>() / 240;
        assert_eq!((ink_in(30), ink_in(90)), (0, 0));
        assert!(ink_in(60) > 240);
    }

    #[test]
    fn a_soft_edge_is_thin_black_and_a_large_dark_area_is_no_shade() {
        let at = lines(|x, _| match x {
            10 => [128; 3],
            60..180 => [30; 3],
            _ => [255; 3],
        });
        assert_eq!((at(10, 60), at(120, 60)), ([0, 0, 0, 138], [0, 0, 0, 255]));
    }
}
