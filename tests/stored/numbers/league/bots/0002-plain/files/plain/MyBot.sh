read -r go; cat weights.txt; echo played >>record.txt
