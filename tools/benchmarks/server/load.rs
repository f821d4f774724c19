//! The time from a move to the opponent, and what it costs the nodes, as the rate of moves rises.

use crate::harness::Server;
use crate::{NO_LIMITS, Options, crowd, percentiles};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const TARGET_P99: Duration = Duration::from_millis(50);
const RAMP_SECONDS: u64 = 5;
const HIGHEST_RATE: u32 = 200_000;
/// With their spectators, these fit in a limit of 20,000 open files.
const PLAYERS_TO_A_PROCESS: u32 = 17_000;

/// A process that runs [`crowd::run`]. It ends when its input does.
struct Crowd {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Crowd {
    fn start(number: u32, players: u32, nodes: &[Server]) -> Crowd {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--players", &players.to_string(), "--crowd", &number.to_string()]);
        command.args([0, 1].map(|side| &nodes[(side + number as usize) % nodes.len()].address));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Crowd { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    /// The games finished, and the moves' times.
    fn report(&mut self) -> (u64, Vec<Duration>) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        let mut numbers = line.split_whitespace().map(|number| number.parse().unwrap());
        (numbers.next().expect("the crowd failed"), numbers.map(Duration::from_micros).collect())
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

/// User and system time, which /proc counts in hundredths of a second.
fn cpu_time(node: &Server) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", node.process.id())).unwrap();
    let times = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    Duration::from_millis(10 * times.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
}

pub fn status_kilobytes(node: &Server, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", node.process.id())).unwrap();
    let value = status.split_once(field).unwrap().1.split_whitespace().next().unwrap();
    value.parse::<u64>().unwrap() * 1024 / 1000
}

/// Holds a rate for a while, prints a row, and says whether the server kept up.
fn hold(nodes: &[Server], crowds: &mut [Crowd], rate: u32, seconds: u64) -> bool {
    let share = rate / crowds.len() as u32;
    for crowd in crowds.iter_mut() {
        writeln!(crowd.process.stdin.as_mut().unwrap(), "{share} {seconds}").unwrap();
    }
    thread::sleep(crowd::PAUSE);
    let cpu_so_far = || nodes.iter().map(cpu_time).sum::<Duration>();
    let cpu_before = cpu_so_far();
    let (finished, times): (Vec<_>, Vec<_>) = crowds.iter_mut().map(Crowd::report).unzip();
    let times = times.concat();
    let cpu = (cpu_so_far() - cpu_before) / times.len() as u32;
    let (achieved, games) = (times.len() as u64 / seconds, finished.iter().sum::<u64>() / seconds);
    let [p50, p99, max] = percentiles(times);
    let memory = nodes.iter().map(|node| status_kilobytes(node, "VmHWM:") / 1000).max().unwrap();
    println!(
        "{rate:>7} {achieved:>9} {games:>8} {p50:>9.1?} {p99:>9.1?} {max:>9.1?} {cpu:>11.0?} {memory:>8}"
    );
    p99 < TARGET_P99 && achieved * 100 > u64::from(rate) * 95
}

pub fn measure(options: &Options) {
    let database = options.database();
    let nodes: Vec<Server> = (0..options.nodes).map(|_| database.serve(&NO_LIMITS)).collect();
    let (players, began) = (options.players, Instant::now());
    let processes = players.div_ceil(PLAYERS_TO_A_PROCESS);
    let start = |number| Crowd::start(number, players / processes, &nodes);
    let mut crowds: Vec<Crowd> = (0..processes).map(start).collect();
    crowds.iter_mut().for_each(|crowd| _ = crowd.report());
    println!(
        "{players} players on {} node(s), in mid-game after {:.0?}",
        nodes.len(),
        began.elapsed()
    );

    println!("moves/s  achieved  games/s       p50       p99       max  CPU a move  peak MB");
    let mut best = hold(&nodes, &mut crowds, options.rate, options.seconds).then_some(options.rate);
    // One miss may be the machine's doing, so it takes two running.
    let (mut rate, mut misses) = (options.rate, 0);
    while misses < 2 && rate < HIGHEST_RATE {
        rate += rate / 2;
        if hold(&nodes, &mut crowds, rate, RAMP_SECONDS) {
            (best, misses) = (Some(rate), 0);
        } else {
            misses += 1;
        }
    }
    match best {
        Some(best) => println!("p99 stays under {TARGET_P99:?} up to {best} moves a second"),
        None => println!("p99 passed {TARGET_P99:?} at every rate"),
    }
}
