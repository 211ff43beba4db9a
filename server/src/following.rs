//! The rooms that one socket follows: takes each request to its room, and says what to reply.

use std::collections::HashMap;
use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use relay::{Code, Connection, Cursor, ROOMS_PER_SOCKET, Reason, Refusal, Reply, Request, Token};
use tokio::sync::OwnedSemaphorePermit;

use super::allowance::Allowance;
use super::inbox::Inbox;
use super::limiter::Permit;
use super::pacer::Pacer;
use super::session::{MESSAGES_PER_SECOND, Session};
use super::{Server, clock};

/// A socket may send this long's messages at once: a hello and a `notify` for each of its rooms.
const BURST_SECONDS: u32 = 20;
/// These are not counted towards the server's limit, so that everybody can play when it is reached.
const UNCOUNTED_ROOMS: usize = 8;
/// A store that fails after this long is not asked about the hellos of the next as long. Each of a
/// burst would wait in turn.
const STALL: Duration = Duration::from_secs(1);

pub struct Following<'a> {
    server: &'a Server,
    permit: &'a Permit,
    /// For push services, from the page's origin.
    contact: Option<&'a str>,
    /// Boxed, since the table has empty places.
    sessions: HashMap<Token, Box<Session>>,
    /// In the server's count of followed rooms.
    places: Vec<OwnedSemaphorePermit>,
    /// What a request that names no room is about.
    first_room: Option<Token>,
    inbox: Arc<Inbox>,
    pacer: Pacer,
    messages: Allowance,
    stalled_until: Duration,
}

impl<'a> Following<'a> {
    pub fn new(server: &'a Server, permit: &'a Permit, contact: Option<&'a str>) -> Self {
        Self {
            server,
            permit,
            contact,
            sessions: HashMap::new(),
            places: Vec::new(),
            first_room: None,
            inbox: Arc::new(Inbox::new()),
            pacer: Pacer::default(),
            messages: Allowance::default(),
            stalled_until: Duration::ZERO,
        }
    }

    /// Gives the reply, unless that is a view: [`Following::next_due`] names the room for that.
    pub async fn handle(&mut self, request: Result<Request, Refusal>) -> Option<Reply> {
        let allowed = self.spend_message();
        let request = match request {
            Ok(Request::Beat {}) => {
                return Some(allowed.map_or_else(Reply::Refused, |()| Reply::Beat {}));
            }
            // It only frees things, so it is never too soon.
            Ok(Request::Bye { room }) => {
                self.unfollow(room).await;
                return None;
            }
            Ok(Request::Find { code }) => {
                return Some(match ready(allowed).and_then(|()| self.find(code)).await {
                    Ok(room) => Reply::Found { code, room },
                    Err(refusal) => Reply::Refused(Refusal { code: Some(code), ..refusal }),
                });
            }
            Ok(request) => request,
            Err(refusal) => return Some(Reply::Refused(allowed.err().unwrap_or(refusal))),
        };
        let is_hello = matches!(request, Request::Hello { .. });
        if is_hello {
            self.first_room = self.first_room.or(request.room());
        }
        let Some(room) = request.room().or(self.first_room) else {
            return Some(Reply::Refused(allowed.err().unwrap_or(Reason::NotFollowed.into())));
        };
        let outcome = match (allowed, &request) {
            (Err(refusal), _) => Err(refusal),
            (Ok(()), &Request::Hello { held, .. }) => self.greet(&request, held).await,
            (Ok(()), _) => self.pass_on(room, &request).await,
        };
        let Err(refusal) = outcome else {
            self.inbox.add(room);
            return None;
        };
        if is_hello || refusal.reason == Reason::UnknownRoom {
            self.unfollow(room).await;
        }
        Some(Reply::Refused(refusal.about(room)))
    }

    fn spend_message(&mut self) -> Result<(), Refusal> {
        let (count, period) = (MESSAGES_PER_SECOND * BURST_SECONDS, BURST_SECONDS.into());
        let is_allowed = self.messages.spend(clock::uptime(), count, Duration::from_secs(period));
        is_allowed.then_some(()).ok_or(Reason::MessagesPerSecond.at(MESSAGES_PER_SECOND))
    }

    async fn find(&self, code: Code) -> Result<Token, Refusal> {
        self.permit.spend_code()?;
        let found = self.server.hub.find(code).await;
        if found != Err(Reason::UnknownCode.into()) {
            self.permit.refund_code();
        }
        found
    }

    async fn greet(&mut self, hello: &Request, held: Cursor) -> Result<(), Refusal> {
        let began = clock::uptime();
        if began < self.stalled_until {
            return Err(Reason::StoreUnavailable.into());
        }
        self.follow(hello, held).await.inspect_err(|&Refusal { reason, limit, .. }| {
            // The store's failures are logged where they happen, and not once for each retry.
            if reason != Reason::StoreUnavailable {
                tracing::info!(?reason, limit, "refused a hello");
            } else if clock::uptime() > began + STALL {
                self.stalled_until = clock::uptime() + STALL;
            }
        })
    }

    async fn follow(&mut self, hello: &Request, held: Cursor) -> Result<(), Refusal> {
        let mut connection = Connection::from_hello(hello)?;
        connection.contact = self.contact.map(String::from);
        let room = connection.room;
        match self.sessions.get_mut(&room) {
            Some(session) => session.start_again(connection, held).await,
            None => self.add_session(connection)?,
        }
        let session = self.sessions.get_mut(&room).ok_or(Reason::NotFollowed)?;
        session.handle(hello, self.permit).await?;
        if let Some(key) = self.server.notices.public_key().await {
            session.connection.offer_push_key(key);
        }
        Ok(())
    }

    fn add_session(&mut self, connection: Connection) -> Result<(), Refusal> {
        if self.sessions.len() >= ROOMS_PER_SOCKET as usize {
            return Err(Reason::RoomsPerSocket.at(ROOMS_PER_SOCKET));
        }
        if self.sessions.len() >= UNCOUNTED_ROOMS {
            self.places.push(self.server.limiter.follow()?);
        }
        let room = connection.room;
        let session = Session::new(connection, self.server.hub.enter(room), &self.inbox);
        self.sessions.insert(room, Box::new(session));
        Ok(())
    }

    async fn pass_on(&mut self, room: Token, request: &Request) -> Result<(), Refusal> {
        let session = self.sessions.get_mut(&room).ok_or(Reason::NotFollowed)?;
        session.spend_message()?;
        if let Request::Notify { to: Some(subscription), .. } = request {
            self.server.notices.check(subscription, self.contact)?;
        }
        session.handle(request, self.permit).await
    }

    async fn unfollow(&mut self, room: Token) {
        if let Some(mut session) = self.sessions.remove(&room) {
            self.places.truncate(self.sessions.len().saturating_sub(UNCOUNTED_ROOMS));
            self.pacer.forget(room);
            session.go_away().await;
        }
    }

    /// Waits until a room has changed, been asked for, or may have its next page. It is safe to
    /// cancel.
    pub async fn next_due(&mut self) -> Token {
        loop {
            tokio::select! {
                biased;
                room = self.inbox.next() => if !self.pacer.holds(room) { return room },
                room = self.pacer.next(&self.server.page_queue) => return room,
            }
        }
    }

    /// The next page of `room`, if it is still followed.
    pub async fn show(&mut self, room: Token) -> Option<Reply> {
        let session = self.sessions.get_mut(&room)?;
        Some(match session.view().await {
            Ok((view, is_behind)) => {
                self.pacer.after_page(room, is_behind);
                view
            }
            Err(refusal) => {
                match refusal.reason {
                    Reason::UnknownRoom => self.unfollow(room).await,
                    _ => self.pacer.after_failure(room),
                }
                Reply::Refused(refusal.about(room))
            }
        })
    }

    /// When the first of its seats stops being present, unless it pings.
    pub fn next_lapse(&self) -> Option<Duration> {
        self.sessions.values().filter_map(|session| session.lapses_at()).min()
    }

    pub async fn end_lapsed_leases(&mut self, now: Duration) {
        for session in self.sessions.values_mut() {
            if session.lapses_at().is_some_and(|time| time <= now) {
                session.go_away().await;
            }
        }
    }

    /// For a socket that has ended. If the server `is_stopping`, the player has not gone anywhere,
    /// so is given time to come back before any notice.
    pub async fn end(&mut self, is_stopping: bool) {
        for session in self.sessions.values_mut() {
            if is_stopping { session.leave().await } else { session.go_away().await }
        }
    }
}
