from botwar import DrawLine, Explode, Log, MarkCell, Move, Say, Set, Spawn, Status, mark, play


def decide(bot):
    print(bot.match.name, bot.generation, bot.time, bot.energy, bot.slaves)
    near, far = bot.find("zugar", "fluppet", "mini")
    mark(bot, far, "#0f0", "food")
    return [Move(bot.steer(far)), Spawn(near, 150, "x", {"job": "a,b"}), Set({"home": bot.master}),
            Explode(len(bot.exits())), Say(bot.name), Status(bot.memory["mood"]), Log("f(x)=|"),
            MarkCell(far), DrawLine(bot.collision, bot.master)]


play(decide, lambda match: print("welcome", match.maxslaves), lambda end: print("goodbye", end.energy))
