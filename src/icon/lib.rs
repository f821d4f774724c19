//! The game's icon: four glass seeds in a wooden pit.

type Colour = [f32; 3];

/// Each seed's centre, in a square from -1 to 1, and colour, from the bottom of the heap up.
const SEEDS: [(f32, f32, Colour); 4] = [
    (0.10, -0.29, [0.98, 0.72, 0.16]),
    (-0.29, -0.06, [0.13, 0.62, 0.85]),
    (0.30, 0.14, [0.22, 0.72, 0.42]),
    (-0.08, 0.31, [0.88, 0.22, 0.24]),
];
const SEED_RADIUS: f32 = 0.235;
const PIT_RADIUS: f32 = 0.74;

/// RGBA rows of `size` pixels. A `full` icon fills its square, for a system that cuts its own shape.
pub fn pixels(size: usize, full: bool) -> Vec<u8> {
    let pixel = 2.0 / size as f32;
    let centre = |index: usize| (index as f32 + 0.5) * pixel - 1.0;
    let mut rgba = Vec::with_capacity(size * size * 4);
    for index in 0..size * size {
        let (x, y) = (centre(index % size), centre(index / size));
        let corner = (x.abs() - 0.58).max(0.0).hypot((y.abs() - 0.58).max(0.0));
        let alpha = if full { 1.0 } else { inside(corner - 0.42, pixel) };
        let [red, green, blue] = colour(x, y, pixel);
        rgba.extend([red, green, blue, alpha].map(|part| (part * 255.0).round() as u8));
    }
    rgba
}

/// The pit's rim and its seeds as opacity alone, for a launcher that gives icons its own colour.
/// They fill the middle `share` of the square.
pub fn silhouette(size: usize, share: f32) -> Vec<u8> {
    let pixel = 2.0 / share / size as f32;
    let centre = |index: usize| (index as f32 + 0.5) * pixel - 1.0 / share;
    let opacity = |x: f32, y: f32| {
        let seeds =
            SEEDS.map(|(seed_x, seed_y, _)| (x - seed_x).hypot(y - seed_y) - 0.88 * SEED_RADIUS);
        inside(seeds.into_iter().fold((x.hypot(y) - PIT_RADIUS).abs() - 0.05, f32::min), pixel)
    };
    let each = (0..size * size).map(|index| opacity(centre(index % size), centre(index / size)));
    each.flat_map(|opacity| [0, 0, 0, (opacity * 255.0).round() as u8]).collect()
}

fn colour(x: f32, y: f32, pixel: f32) -> Colour {
    let grain = (y * 19.0 + (x * 2.3 + y * 3.0).sin() * 1.4).sin();
    let mut colour = mix([0.80, 0.55, 0.28], [0.62, 0.38, 0.17], 0.45 + 0.3 * y + 0.12 * grain);

    let lip = inside(x.hypot(y - 0.025) - PIT_RADIUS - 0.01, pixel);
    colour = mix(colour, [0.93, 0.73, 0.45], lip);
    let depth = (x.hypot(y - 0.22) / (PIT_RADIUS + 0.2)).powi(2);
    let hollow = mix([0.47, 0.27, 0.12], [0.17, 0.09, 0.04], depth);
    colour = mix(colour, hollow, inside(x.hypot(y) - PIT_RADIUS, pixel));

    for (seed_x, seed_y, glass) in SEEDS {
        let (x, y) = ((x - seed_x) / SEED_RADIUS, (y - seed_y) / SEED_RADIUS);
        colour = mix(colour, [0.08, 0.04, 0.02], 0.55 * inside(x.hypot(y - 0.25) - 1.0, 0.5));
        let shaded = mix(glass, glass.map(|part| part * 0.4), (x + 0.3).hypot(y + 0.35) - 0.55);
        let glossy = mix(shaded, [1.0; 3], 0.9 * inside((x + 0.35).hypot(y + 0.42) - 0.2, 0.25));
        colour = mix(colour, glossy, inside(x.hypot(y) - 1.0, pixel / SEED_RADIUS));
    }
    colour
}

/// How much of a point lies within an edge `distance` away that is `blur` wide.
fn inside(distance: f32, blur: f32) -> f32 {
    (0.5 - distance / blur).clamp(0.0, 1.0)
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let share = share.clamp(0.0, 1.0);
    std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share)
}
