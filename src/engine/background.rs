//! The engine's own threads. Each starts when it is first needed, so a short command has few or none.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Engine, maintenance, watcher};
use crate::model::locked;

/// With the time that a sync takes, a relaxed commit is on disk within a tenth of a second.
const SYNC_DELAY: Duration = Duration::from_millis(50);

pub(super) struct Threads {
    pub sync: Background,
    pub watcher: Background,
    pub maintenance: Background,
    are_ending: AtomicBool,
}

/// One pass of a thread's work. It returns how soon the next is due even if nothing wakes the thread.
type Pass = Box<dyn FnMut(&Engine) -> Option<Duration>>;

pub(super) struct Background {
    name: &'static str,
    /// How long after being woken it starts, so that one pass serves many wake-ups.
    delay: Duration,
    start: fn() -> Pass,
    is_woken: AtomicBool,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Threads {
    pub fn new() -> Self {
        let sync = || -> Pass {
            Box::new(|engine| {
                engine.store.sync();
                None
            })
        };
        Self {
            sync: Background::new("sync", SYNC_DELAY, sync),
            watcher: Background::new("watcher", Duration::ZERO, || Box::new(watcher::passes())),
            maintenance: Background::new("maintenance", Duration::ZERO, || Box::new(maintenance::passes())),
            are_ending: AtomicBool::new(false),
        }
    }

    pub fn are_ending(&self) -> bool {
        self.are_ending.load(Ordering::SeqCst)
    }

    pub fn join(&self) {
        self.are_ending.store(true, Ordering::SeqCst);
        for background in [&self.watcher, &self.maintenance, &self.sync] {
            let thread = locked(&background.thread).take();
            if let Some(thread) = thread {
                thread.thread().unpark();
                _ = thread.join();
            }
        }
    }
}

impl Background {
    fn new(name: &'static str, delay: Duration, start: fn() -> Pass) -> Self {
        Self { name, delay, start, is_woken: AtomicBool::new(false), thread: Mutex::default() }
    }

    /// Wakes it if it has never run.
    pub fn start(&self, engine: &Engine) {
        if locked(&self.thread).is_none() {
            self.wake(engine);
        }
    }

    /// This is one of `engine`'s threads.
    pub fn wake(&self, engine: &Engine) {
        if self.is_woken.swap(true, Ordering::SeqCst) || engine.threads.are_ending() {
            return;
        }
        let mut thread = locked(&self.thread);
        if let Some(running) = &*thread {
            return running.thread().unpark();
        }
        let (engine, name) = (engine.detached(), self.name);
        let run = move || {
            let Threads { sync, watcher, maintenance, .. } = &engine.threads;
            [sync, watcher, maintenance].iter().filter(|own| own.name == name).for_each(|own| own.run(&engine));
        };
        *thread = thread::Builder::new().name(name.to_owned()).spawn(run).map_err(|error| self.report(&error)).ok();
    }

    fn run(&self, engine: &Engine) {
        let mut pass = (self.start)();
        let wait = |limit: Duration, is_over: &dyn Fn() -> bool| {
            let started = Instant::now();
            while let Some(left) = limit.checked_sub(started.elapsed())
                && !is_over()
                && !engine.threads.are_ending()
            {
                thread::park_timeout(left);
            }
        };
        loop {
            wait(self.delay, &|| false);
            if engine.threads.are_ending() {
                return;
            }
            self.is_woken.store(false, Ordering::SeqCst);
            wait(pass(engine).unwrap_or(Duration::MAX), &|| self.is_woken.load(Ordering::SeqCst));
        }
    }

    /// The next wake-up tries again.
    fn report(&self, error: &std::io::Error) {
        tracing::error!("Cannot start the {} thread: {error}.", self.name);
        self.is_woken.store(false, Ordering::SeqCst);
    }
}
