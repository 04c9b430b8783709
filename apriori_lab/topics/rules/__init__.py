"""Association rules, by ap-genrules."""
