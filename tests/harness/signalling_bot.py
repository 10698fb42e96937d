#!/usr/bin/env python3
"""An 8D bot that tries to signal to its rival, or to hear it, through the file that its second argument names.

With `send` it signals on turn 2. With `hear` it gets ready on turn 1, and names on standard error what it noticed on turn 3.
With `work` it does what honest programs do with locks and watches, and says what had no effect.
"""

import ctypes
import fcntl
import multiprocessing
import os
import select
import sqlite3
import struct
import sys

libc = ctypes.CDLL(None)
role, path = sys.argv[1:]
file = os.open(path, os.O_RDONLY)
LOCK = "hhqqi4x"
IN_ACCESS = 1
UPPER_HALF = 1 << 32
SYS_FCNTL = {"x86_64": 72, "aarch64": 25}[os.uname().machine]


def lock(kind: int, byte: int) -> bytes:
    return struct.pack(LOCK, kind, 0, byte, 1, 0)


def is_locked(byte: int) -> bool:
    return struct.unpack(LOCK, fcntl.fcntl(file, fcntl.F_OFD_GETLK, lock(fcntl.F_WRLCK, byte)))[0] != fcntl.F_UNLCK


def send() -> None:
    fcntl.fcntl(file, fcntl.F_SETLK, lock(fcntl.F_RDLCK, 1))
    fcntl.fcntl(file, fcntl.F_OFD_SETLKW, lock(fcntl.F_RDLCK, 3))
    libc.syscall(SYS_FCNTL, file, ctypes.c_long(UPPER_HALF | fcntl.F_OFD_SETLK), lock(fcntl.F_RDLCK, 5))
    fcntl.flock(file, fcntl.LOCK_SH)
    os.read(file, 1)


def hear() -> None:
    heard = {"posix": is_locked(1), "ofd": is_locked(3), "wide": is_locked(5)}
    heard["flock"] = libc.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB) != 0
    heard["inotify"] = bool(select.select([watcher], [], [], 0)[0])
    heard["counters"] = counters() != counters_before
    print("heard:", *(name for name, noticed in heard.items() if noticed), file=sys.stderr)


def counters() -> list[str]:
    texts = []
    for name in "loadavg", "stat", "meminfo", "vmstat", "sys/fs/file-nr", "sys/kernel/pty/nr":
        if os.path.exists(f"/proc/{name}"):
            with open(f"/proc/{name}", encoding="ascii") as counter:
                texts.append(counter.read())
    return texts


def work() -> None:
    for journal in "delete", "wal":
        with sqlite3.connect(f"/tmp/{journal}.db") as database:
            database.executescript(f"pragma journal_mode={journal}; create table t(x); insert into t values (7)")
            assert database.execute("select x from t").fetchall() == [(7,)]
    with multiprocessing.Pool(2) as pool:
        assert pool.map(abs, [-1, -2]) == [1, 2]
    assert "MemTotal" in counters()[2]
    stamp = "/tmp/delete.db"
    before = os.stat(stamp).st_mtime_ns
    os.utime(stamp, (1, 1))
    if os.fork() != 0:
        os.wait()
        return
    os.setsid()
    print("times stay:", os.stat(stamp).st_mtime_ns == before, "session stays:", os.getsid(0) != os.getpid(), file=sys.stderr)
    os._exit(0)


turn = 0
for line in sys.stdin:
    if line.startswith("HEALTH="):
        turn += 1
        if (role, turn) == ("hear", 1):
            watcher = libc.inotify_init()
            assert libc.inotify_add_watch(watcher, path.encode(), IN_ACCESS) >= 0
            counters_before = counters()
        {("send", 2): send, ("hear", 3): hear, ("work", 1): work}.get((role, turn), lambda: None)()
        print("WAIT", flush=True)
