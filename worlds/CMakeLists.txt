add_room(worlds USES protocol)
