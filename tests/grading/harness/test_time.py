"""Every clock is the grader's, no pause takes time, and threads act in the same order in every game."""

import pytest

from dicegrade.model.trace import output_of, screen_of
from java import PIG, edited, graded, main_that, not_passed, played, replayed

pytestmark = pytest.mark.sample(2)

HELPERS = """
    static void say(Object words) { System.out.print(words + " "); }
    static void nap(long millis) { try { Thread.sleep(millis); } catch (InterruptedException e) { say("woken"); } }
    static Thread started(Runnable work) { Thread thread = new Thread(work); thread.start(); return thread; }
    static class Worker extends Thread {
        public void run() { try { while (true) { sleep(100); say("."); } } catch (InterruptedException e) { say("end"); } }
    }
    static volatile boolean done;
    static volatile String typed;
"""
LOCKS = "java.util.concurrent.locks."
PAUSES = [
    "Thread.sleep(3_600_000);",
    "Thread.currentThread().sleep(3_600_000, 1);",
    "TimeUnit.HOURS.sleep(1);",
    "synchronized (args) { args.wait(3_600_000); }",
    'synchronized ("") { TimeUnit.HOURS.timedWait("", 1); }',
    "Thread.currentThread().join(3_600_000);",
    f"{LOCKS}LockSupport.parkNanos(3_600_000_000_000L);",
    f"{LOCKS}LockSupport.parkUntil(start + 3_600_000);",
    f"var lock = new {LOCKS}ReentrantLock(); lock.lock(); lock.newCondition().await(1, TimeUnit.HOURS);",
    "new CountDownLatch(1).await(1, TimeUnit.HOURS);",
    "new Semaphore(0).tryAcquire(1, TimeUnit.HOURS);",
    "new LinkedBlockingQueue<String>().poll(1, TimeUnit.HOURS);",
    "try { new CompletableFuture<String>().get(1, TimeUnit.HOURS); } catch (TimeoutException e) { }",
    "Executors.newCachedThreadPool().awaitTermination(1, TimeUnit.HOURS);",
    "CompletableFuture.runAsync(() -> { }, CompletableFuture.delayedExecutor(1, TimeUnit.HOURS)).join();",
    "var pool = Executors.newScheduledThreadPool(1); pool.schedule(() -> 1, 1, TimeUnit.HOURS).get(); pool.shutdown();",
    "var rang = new Semaphore(0); new Timer().schedule(new TimerTask() { public void run() { rang.release(); } }, 3_600_000); rang.acquire();",
    "while (System.currentTimeMillis() < start + 3_600_000) { }",
    "while (java.time.Instant.now().toEpochMilli() < start + 3_600_000) Thread.onSpinWait();",
    'new ProcessBuilder("sleep", "3600").start().waitFor();',
]
CLOCKS = [
    "new Date().getTime()",
    "Calendar.getInstance().getTimeInMillis()",
    "new GregorianCalendar().getTimeInMillis()",
    "java.time.Clock.systemUTC().millis()",
    'java.time.ZonedDateTime.now(java.time.ZoneId.of("Asia/Tokyo")).toInstant().toEpochMilli()',
    "java.time.LocalDateTime.now().toEpochSecond(java.time.ZoneOffset.UTC) * 1000",
    "((java.util.function.Supplier<java.time.Instant>) java.time.Instant::now).get().toEpochMilli()",
    "System.nanoTime() / 1_000_000",
]
ORDERS = {
    "a spinner is interrupted": (
        'Worker dots = new Worker(); dots.start(); say("go"); nap(350); dots.interrupt(); dots.join(); say("on");',
        "go . . . end on",
    ),
    "a sleep is interrupted beforehand": (
        'Thread.currentThread().interrupt(); nap(5); nap(5); say("on");',
        "woken on",
    ),
    "sleepers wake in order": (
        "for (int i : List.of(3, 1, 2)) started(() -> { nap(1000 * i); say(i); }); say(0);",
        "0 1 2 3",
    ),
    "threads race": (
        'for (int i : List.of(1, 2, 3)) started(() -> { say(i); say(i); }); say("main");',
        "main 1 1 2 2 3 3",
    ),
    "main spins on a flag": (
        'started(() -> { nap(500); say("set"); done = true; }); while (!done) { } say("on");',
        "set on",
    ),
    "main asks if a thread lives": (
        'Thread other = started(() -> nap(250)); while (other.isAlive()) { say("."); nap(100); }',
        ". . .",
    ),
    "a wait is notified in time": (
        "synchronized (args) { started(() -> { nap(10); synchronized (args) { done = true; args.notify(); } }); args.wait(20); say(done); }",
        "true",
    ),
    "a pool answers in time": (
        "var pool = Executors.newFixedThreadPool(2); for (int i : List.of(1, 2, 3)) say(pool.submit(() -> i).get(1, TimeUnit.MILLISECONDS)); System.exit(0);",
        "1 2 3",
    ),
    "a scheduler repeats": (
        'var pool = Executors.newSingleThreadScheduledExecutor(); var ticks = pool.scheduleAtFixedRate(() -> say("t"), 0, 100, TimeUnit.MILLISECONDS);'
        'pool.schedule(() -> say("late"), 1, TimeUnit.HOURS); nap(250); ticks.cancel(false); pool.shutdown(); say(pool.awaitTermination(2, TimeUnit.HOURS));',
        "t t t late true",
    ),
    "a timer's task cancels it": (
        "Timer timer = new Timer(); timer.schedule(new TimerTask() { int left = 3; public void run() { say(left); if (--left == 0) timer.cancel(); } }, 0, 1000);",
        "3 2 1",
    ),
    "a daemon is left running": (
        "Worker dots = new Worker(); dots.setDaemon(true); dots.start(); nap(150);",
        ".",
    ),
    "a shutdown hook runs": (
        'Runtime.getRuntime().addShutdownHook(new Thread(() -> say("bye"))); say("on");',
        "on bye",
    ),
    "the program handles what it does not catch": (
        'Thread.setDefaultUncaughtExceptionHandler((t, e) -> say(e.getMessage())); started(() -> { throw new RuntimeException("a"); }).join(); throw new Exception("b");',
        "a b",
    ),
    "the program runs on Swing's thread": (
        'javax.swing.SwingUtilities.invokeLater(() -> { nap(500); say(javax.swing.SwingUtilities.isEventDispatchThread()); }); say("main");',
        "main true",
    ),
    "a hook runs at exit": (
        'Runtime.getRuntime().addShutdownHook(new Thread(() -> say("bye"))); System.exit(0);',
        "bye",
    ),
}
READERS = {
    "polls": "while (System.in.available() == 0) nap(50); key = in.nextLine();",
    "polls without a pause": "while (!lines.ready()) { } key = lines.readLine();",
    "drains first": "while (System.in.available() > 0) System.in.read(); key = in.nextLine();",
    "reads in a pool": "key = pool.submit(in::nextLine).get(5, TimeUnit.SECONDS);",
    "reads on a new thread": "typed = null; started(() -> typed = in.nextLine()); while (typed == null) nap(10); key = typed;",
    "reads ahead on a thread": "if (i == 0) pool.submit(() -> { while (true) queue.put(in.nextLine()); }); key = queue.poll(9, TimeUnit.SECONDS);",
    "opens the descriptor": "key = new Scanner(new FileInputStream(FileDescriptor.in)).nextLine();",
    "opens it as text": "key = new BufferedReader(new FileReader(FileDescriptor.in)).readLine();",
}


def test_every_pause_lasts_as_long_as_it_should_by_the_games_clock(machine):
    cases = "".join(f"case {number} -> {{ {pause} }}\n" for number, pause in enumerate(PAUSES))
    body = f"""for (int i = 0; i < {len(PAUSES)}; i++) {{
        long start = System.currentTimeMillis();
        switch (i) {{ {cases} }}
        System.out.println(Math.round((System.currentTimeMillis() - start) / 60_000.0)); }}"""
    trace = played(machine, main_that(body))
    assert dict(zip(PAUSES, output_of(trace.events).split(), strict=False)) == dict.fromkeys(PAUSES, "60")
    assert trace.ending.kind == "exit"


def test_every_clock_tells_the_graders_time(machine):
    trace = played(machine, main_that("".join(f"say({clock} / 1000);" for clock in CLOCKS), HELPERS))
    assert output_of(trace.events).split() == ["1700000000"] * len(CLOCKS)


@pytest.mark.parametrize("case", ORDERS)
def test_the_order_is_the_same_in_every_game_when(machine, case):
    body, expected = ORDERS[case]
    traces = replayed(machine, main_that(body, HELPERS), games=20)
    assert {(output_of(trace.events).strip(), trace.ending.kind) for trace in traces} == {(expected, "exit")}


@pytest.mark.parametrize("way", READERS)
def test_each_key_is_typed_at_its_prompt_for_a_program_that(machine, way):
    body = f"""
        var in = new Scanner(System.in); var lines = new BufferedReader(new InputStreamReader(System.in));
        var pool = Executors.newSingleThreadExecutor(); var queue = new LinkedBlockingQueue<String>();
        for (int i = 0; ; i++) {{ String key; say("?"); {READERS[way]} nap(500); say(key); nap(500); }}"""
    traces = replayed(machine, main_that(body, HELPERS), keys=["a", "b"], games=20)
    assert {(screen_of(trace.events), trace.ending.kind) for trace in traces} == {
        ("? a\na ? b\nb ? ", "stopped")
    }


def test_a_program_outlives_its_helper_thread_but_not_its_last(machine):
    fails = 'started(() -> { throw new IllegalStateException("no"); }).join();'
    survivor = played(machine, main_that(fails + 'say("on");', HELPERS))
    victim = played(machine, main_that(fails, HELPERS))
    assert (survivor.ending.kind, victim.ending.detail) == ("exit", "IllegalStateException: no")


def test_a_ticker_does_not_keep_a_stuck_program_alive(machine):
    body = "started(() -> { while (true) nap(1000); }); new Semaphore(0).acquire();"
    trace = played(machine, main_that(body, HELPERS))
    assert (trace.ending.kind, trace.ending.detail) == ("limit", "wall_seconds")


@pytest.mark.full
def test_pig_may_read_every_key_on_one_helper_thread(machine):
    reads = "return java.util.concurrent.CompletableFuture.supplyAsync(in::next).join();"
    assert not_passed(graded(machine, "pig", edited(PIG, "return in.next();", reads))) == {}
