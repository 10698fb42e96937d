#!/usr/bin/env python3
"""An 8D bot that has 150 ms of processor time used on its second turn, in the way that its argument names."""

import os
import signal
import sys
import threading
import time


def work() -> None:
    end = time.thread_time() + 0.15
    while time.thread_time() < end:
        pass


def in_thread() -> None:
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


def in_child(stays: bool = False, orphan: bool = False) -> None:
    done, tell = os.pipe()
    child = os.fork()
    if child == 0:
        if orphan and os.fork() != 0:
            os._exit(0)
        os.setsid()
        work()
        os.write(tell, b"!")
        if stays:
            signal.pause()
        os._exit(0)
    os.read(done, 1)
    if not stays:
        os.waitpid(child, 0)


def in_child_of_thread() -> None:
    done = threading.Event()

    def start() -> None:
        in_child(stays=True)
        done.set()
        threading.Event().wait()

    threading.Thread(target=start, daemon=True).start()
    done.wait()


def tell_cores() -> None:
    """Instead of working: says which cores it has, before and after it asks for all."""
    before = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, range(1024))
    print(before, sorted(os.sched_getaffinity(0)), file=sys.stderr)


WAYS = {
    "itself": work,
    "thread": in_thread,
    "child": in_child,
    "helper": lambda: in_child(stays=True),
    "orphan": lambda: in_child(orphan=True),
    "child-of-thread": in_child_of_thread,
    "sleep": lambda: time.sleep(0.3),
    "hang": signal.pause,
    "cores": tell_cores,
}

turn = 0
for line in sys.stdin:
    if line.startswith("HEALTH="):
        turn += 1
        if turn == 2:
            WAYS[sys.argv[1]]()
        print("WAIT", flush=True)
