#!/bin/sh
while read -r line; do case $line in HEALTH=*) echo WAIT ;; esac done
