use crate::*;
use mancala::engine::Level;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

/// Counts for each thread, since other tests run meanwhile.
struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn plays_and_solves_in_64_kilobytes_without_allocating() {
    let before = ALLOCATIONS.get();
    let mut engine = Engine::new([0; 64 * 1024 / 8]);
    for rules in ["oware4", "avalanche4"].map(|name| name.parse::<Ruleset>().unwrap()) {
        while !engine.prepare(rules, 5000) {}
        for task in [Task::Estimate { plies: 9 }, Task::Line { guess: 0, plies: 9 }] {
            engine.start(rules, rules.start(Side::South), task);
            engine.step(50_000);
        }
    }
    let mut at = STANDARD.start(Side::South);
    for (seed, &level) in (0..).zip(Level::ALL.iter().cycle()) {
        engine.start(STANDARD, at, Task::Choose { level, seed, from_start: false });
        engine.step(200_000);
        engine.hurry();
        let Some(pit) = finish(&mut engine, 5000).pit else { break };
        at = at.play(STANDARD, pit).unwrap();
    }
    let ending = position("4,3,0,10,0,1,7,1,7,3,0,2,3,7 N");
    let report = run(&mut engine, STANDARD, ending, Task::Line { guess: 0, plies: 20 });
    assert_eq!(ALLOCATIONS.get(), before);
    assert_eq!((at.to_move(), report.value()), (None, Some(-4)));

    std::hint::black_box(Box::new(0));
    assert_eq!(ALLOCATIONS.get(), before + 1, "the counter counts");
}
