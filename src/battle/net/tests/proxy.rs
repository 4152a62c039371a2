//! A proxy on loopback whose links fail on demand.

use std::future;
use std::net::{Ipv4Addr, SocketAddr};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

/// What becomes of the links that are open. Later ones work, unless it is `Down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// Both ends are closed.
    Cut,
    /// The client's end is closed, and the server's stays open.
    Stranded,
    /// Nothing is closed, and nothing gets through.
    Silent,
    LosesRequests,
    LosesNotices,
    /// Like `Silent`, for new links too, until the next fault.
    Down,
}

/// A running proxy.
pub(super) struct Proxy {
    pub(super) address: SocketAddr,
    faults: watch::Sender<Fault>,
}

impl Proxy {
    /// Starts a proxy to `server`.
    pub(super) async fn start(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        let (faults, mut changes) = watch::channel(Fault::Cut);
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let fault =
                    Some(*changes.borrow_and_update()).filter(|&fault| fault == Fault::Down);
                if let Ok(far) = TcpStream::connect(server).await {
                    tokio::spawn(relay(near, far, fault, changes.clone()));
                }
            }
        });
        Self { address, faults }
    }

    /// Makes `fault` happen.
    pub(super) fn cause(&self, fault: Fault) {
        self.faults.send_replace(fault);
    }
}

/// Copies between a client (`near`) and the server (`far`), as far as the last fault lets it.
async fn relay(
    mut near: TcpStream,
    mut far: TcpStream,
    mut fault: Option<Fault>,
    mut changes: watch::Receiver<Fault>,
) -> Option<()> {
    near.set_nodelay(true).ok()?;
    far.set_nodelay(true).ok()?;
    let (mut up, mut down) = ([0; 4096], [0; 4096]);
    loop {
        tokio::select! {
            biased;
            changed = changes.changed() => {
                changed.ok()?;
                fault = Some(*changes.borrow());
            }
            read = near.read(&mut up), if matches!(fault, None | Some(Fault::LosesNotices)) => {
                let count = read.ok().filter(|&count| count > 0)?;
                far.write_all(&up[..count]).await.ok()?;
            }
            read = far.read(&mut down), if matches!(fault, None | Some(Fault::LosesRequests)) => {
                let count = read.ok().filter(|&count| count > 0)?;
                near.write_all(&down[..count]).await.ok()?;
            }
        }
        match fault {
            Some(Fault::Cut) => return None,
            Some(Fault::Stranded) => {
                drop(near);
                return future::pending().await;
            }
            _ => {}
        }
    }
}
