"""ECLAT, with tid-lists or diffsets."""
