judge() { if [ "$1" -gt "$2" ]; then echo '###End 0 1'; elif [ "$1" -lt "$2" ]; then echo '###End 1 0'; else echo '###End 01'; fi; }
