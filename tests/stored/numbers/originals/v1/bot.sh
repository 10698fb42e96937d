read -r go; cat "$1"
