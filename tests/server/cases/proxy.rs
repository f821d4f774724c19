//! A loopback proxy in front of PostgreSQL, whose open connections can be made to go silent.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::thread;

pub struct Proxy {
    /// The database's URL, through the proxy.
    pub url: String,
    /// A connection works while this is what it was when the connection was made.
    outages: Arc<AtomicU32>,
}

impl Proxy {
    /// Its threads end with the test's process.
    pub fn start(url: &str) -> Proxy {
        let database = url.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = url.replace(&database, &listener.local_addr().unwrap().to_string());
        let proxy = Proxy { url, outages: Arc::default() };
        let outages = proxy.outages.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&database) else { return };
                forward(client.try_clone().unwrap(), server.try_clone().unwrap(), outages.clone());
                forward(server, client, outages.clone());
            }
        });
        proxy
    }

    /// The open connections stay open and pass nothing more, as when a host loses power. New ones
    /// work.
    pub fn silence_open_connections(&self) {
        self.outages.fetch_add(1, SeqCst);
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, outages: Arc<AtomicU32>) {
    let outages_at_start = outages.load(SeqCst);
    let is_working = move || outages.load(SeqCst) == outages_at_start;
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if is_working() && to.write_all(&buffer[..count]).is_err() {
                break;
            }
        }
        if is_working() {
            let _ = to.shutdown(Shutdown::Both);
        }
    });
}
