. ./part.sh; read -r go; echo $n; echo played >>notes
