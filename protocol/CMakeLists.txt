add_room(protocol USES support)
