add_room(bots USES protocol)
