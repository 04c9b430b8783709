"""MSApriori: a minimum support for each item."""
