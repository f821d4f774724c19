//! Joins two lists of ids.

/// Adds the items of `theirs` that `ours` lacks. If it adds any, the list ends up sorted, which
/// keeps a long one from taking a time that grows as its square.
pub fn union<T: Ord + Clone>(ours: &mut Vec<T>, theirs: &[T]) {
    let mut all = [ours, theirs].concat();
    all.sort_unstable();
    all.dedup();
    if all.len() > ours.len() {
        *ours = all;
    }
}
