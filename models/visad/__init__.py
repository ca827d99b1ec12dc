"""VisAD: Shen et al., "Text is NOT Enough" (2021). Equation numbers are the paper's."""
