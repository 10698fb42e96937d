"""Starts processes that have the package imported already. arena/process/fork_server.hpp describes the requests."""

import gc
import os
import socket

MAX_REQUEST_BYTES = 1 << 17


def _become(words: list[str], streams: list[int]) -> list[str]:
    folder, count, *rest = words
    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    if folder:
        os.chdir(folder)
    for entry in rest[int(count) :]:
        name, _, value = entry.partition("=")
        os.environ[name] = value
    return rest[: int(count)]


def serve() -> list[str]:
    """Returns only in a fork, with its arguments. This process never learns anything of a match."""
    arena = socket.socket(fileno=0)
    gc.freeze()  # A collection in a fork would write to every page, and so copy it.
    while True:
        request, streams, _, _ = socket.recv_fds(arena, MAX_REQUEST_BYTES, 3)
        if not request:
            os._exit(0)
        if not streams:
            _, status, usage = os.wait4(int(request), 0)
            arena.send(b"%d %d" % (status, (usage.ru_utime + usage.ru_stime) * 1e6))
            continue
        words = os.fsdecode(request).split("\0")
        if (pid := os.fork()) == 0:
            arena.detach()
            return _become(words, streams)
        arena.send(b"%d" % pid)
        for stream in streams:
            os.close(stream)
