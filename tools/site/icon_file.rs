//! Writes the icon as a PNG file.

use crate::Outcome;
use mancala_icon as icon;

/// With a palette of 256 colours, which makes it a third of the size.
pub fn png(size: u32, full: bool) -> Outcome<Vec<u8>> {
    let rgba = icon::pixels(size as usize, full);
    let palette = color_quant::NeuQuant::new(1, if size < 100 { 128 } else { 256 }, &rgba);
    let indices: Vec<u8> = rgba.chunks(4).map(|pixel| palette.index_of(pixel) as u8).collect();
    // Averaging leaves an opaque colour or a clear one slightly off.
    let snap = |alpha: u8| {
        if alpha > 240 {
            u8::MAX
        } else if alpha < 16 {
            0
        } else {
            alpha
        }
    };
    let alphas: Vec<u8> = palette.color_map_rgba().chunks(4).map(|color| snap(color[3])).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    if !full {
        encoder.set_trns(alphas);
    }
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(file)
}
