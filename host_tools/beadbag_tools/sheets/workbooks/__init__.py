"""A roster in a workbook: .xlsx, .ods or .xls.

Each format has its own reader. python-calamine reads all three, but gives a failed or unworked
formula as an empty cell and does not see merged cells in .ods, so ratings would be lost in silence.
"""
