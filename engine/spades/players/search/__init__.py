"""The compiled search behind `expert`. Import it late: its modules bring in numba."""
