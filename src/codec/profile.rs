//! Converts colours from a picture's ICC profile to sRGB.

use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::pixel_layout::PixelLayout;

/// Converts `data` from the ICC `profile`. As in browsers, a missing or bad one means sRGB.
pub(super) fn convert_to_srgb(data: &mut [u8], layout: PixelLayout, profile: &[u8]) {
    let _ = ColorProfile::new_from_slice(profile).and_then(|profile| match profile.color_space {
        DataColorSpace::Rgb if !is_srgb(&profile)? => convert_colours(data, layout, &profile),
        DataColorSpace::Gray => convert_greys(data, layout, &profile),
        // A CMYK picture is RGB by now.
        _ => Ok(()),
    });
}

/// Whether the ICC `profile` holds colours that sRGB does not.
pub(super) fn changes_colours(profile: &[u8]) -> bool {
    ColorProfile::new_from_slice(profile).is_ok_and(|profile| match profile.color_space {
        DataColorSpace::Rgb => matches!(is_srgb(&profile), Ok(false)),
        space => space == DataColorSpace::Cmyk,
    })
}

/// Whether `profile` is one of the many spellings of sRGB.
fn is_srgb(profile: &ColorProfile) -> Result<bool, CmsError> {
    let probes: Vec<u8> = (0..6 * 6 * 6)
        .flat_map(|n: u8| [n / 36 * 51, n / 6 % 6 * 51, n % 6 * 51])
        .collect();
    let mut converted = probes.clone();
    let layout = PixelLayout {
        width: 6 * 6 * 6,
        height: 1,
        has_alpha: false,
    };
    convert_colours(&mut converted, layout, profile)?;
    let mut pairs = probes.iter().zip(&converted);
    Ok(pairs.all(|(before, after)| before.abs_diff(*after) <= 1))
}

/// Converts row by row.
fn convert_colours(
    data: &mut [u8],
    layout: PixelLayout,
    profile: &ColorProfile,
) -> Result<(), CmsError> {
    let channels = if layout.has_alpha {
        Layout::Rgba
    } else {
        Layout::Rgb
    };
    let transform = profile.create_transform_8bit(
        channels,
        &ColorProfile::new_srgb(),
        channels,
        TransformOptions::default(),
    )?;
    let mut scratch = Vec::new();
    for row in data.chunks_exact_mut(layout.row_length()) {
        row.clone_into(&mut scratch);
        transform.transform(&scratch, row)?;
    }
    Ok(())
}

/// Converts through a table of the 256 greys.
fn convert_greys(
    data: &mut [u8],
    layout: PixelLayout,
    profile: &ColorProfile,
) -> Result<(), CmsError> {
    let transform = profile.create_transform_8bit(
        Layout::Gray,
        &ColorProfile::new_srgb(),
        Layout::Rgb,
        TransformOptions::default(),
    )?;
    let mut table = [[0; 3]; 256];
    transform.transform(&Vec::from_iter(0..=u8::MAX), table.as_flattened_mut())?;
    for pixel in data.chunks_exact_mut(layout.channels()) {
        for channel in pixel.iter_mut().take(3) {
            *channel = table[usize::from(*channel)][1];
        }
    }
    Ok(())
}
