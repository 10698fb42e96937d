. ./rules.sh
read -r start
printf '###Input 0\nGO\n###Output 0 1\n'; read -r a
printf '###Input 1\nGO\n###Output 1 1\n'; read -r b
judge "$a" "$b"
