//! Requests that arrive during one trip to the database share the next.

use super::failure;
use sqlx::Error;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

type Job<Request, Answer> = (Request, oneshot::Sender<sqlx::Result<Answer>>);

/// The queue needs no bound: a socket waits for its answers before it asks for more.
pub struct Batcher<Request, Answer>(mpsc::UnboundedSender<Job<Request, Answer>>);

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// `serve` is given up to `most` requests, and answers each in order or fails them all.
    /// Two trips begin at least `spacing` apart.
    pub fn start<Work>(
        most: usize,
        spacing: Duration,
        serve: impl Fn(Vec<Request>) -> Work + Send + 'static,
    ) -> Self
    where
        Work: Future<Output = sqlx::Result<Vec<sqlx::Result<Answer>>>> + Send,
    {
        let (sender, mut queue) = mpsc::unbounded_channel::<Job<Request, Answer>>();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, most).await > 0 {
                let next_at = Instant::now() + spacing;
                // A socket that has given up has told its client so, and the client will ask again.
                let awaited = jobs.drain(..).filter(|(_, done)| !done.is_closed());
                let (requests, waiters): (Vec<_>, Vec<_>) = awaited.unzip();
                let answers = match serve(requests).await {
                    Ok(answers) => answers,
                    Err(cause) => waiters.iter().map(|_| Err(failure::copy(&cause))).collect(),
                };
                for (done, answer) in waiters.into_iter().zip(answers) {
                    let _ = done.send(answer);
                }
                if Instant::now() < next_at {
                    sleep_until(next_at).await;
                }
            }
        });
        Batcher(sender)
    }

    pub async fn ask(&self, request: Request) -> sqlx::Result<Answer> {
        let (done, answer) = oneshot::channel();
        self.0.send((request, done)).map_err(|_| Error::PoolClosed)?;
        answer.await.unwrap_or(Err(Error::PoolClosed))
    }
}
