"""From a study's database to tables, tests and a report."""
