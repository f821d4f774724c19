//! Memory for an engine, asked for so that a refusal is not an abort.

/// Exactly this many words, all zero, if `spare` more are still free afterwards.
pub fn zeroed(words: usize, spare: usize) -> Option<Vec<u64>> {
    // `vec!` aborts if it is refused, but its zeros cost nothing until they are used. So a
    // reservation asks first, and `black_box` keeps the compiler from removing it as unused.
    let mut trial = Vec::<u64>::new();
    trial.try_reserve_exact(words.saturating_add(spare)).ok()?;
    drop(std::hint::black_box(trial));
    Some(vec![0; words])
}

/// As [`zeroed`], but after each refusal it asks for half as much, down to `least`.
pub fn zeroed_or_less(mut words: usize, least: usize, spare: usize) -> Option<Vec<u64>> {
    loop {
        match zeroed(words, spare) {
            None if words > least => words = least.max(words / 2),
            memory => return memory,
        }
    }
}
