"""The join and the prune, which Apriori, MSApriori and ap-genrules share."""
