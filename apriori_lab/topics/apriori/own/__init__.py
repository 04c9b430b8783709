"""Apriori with a student's own apriori-gen, which is compared with the right one."""
