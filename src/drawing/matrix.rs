//! Hands kurbo's transforms to Cairo.

use cairo::Matrix;
use kurbo::Affine;

/// `transform` as Cairo takes it.
pub(crate) fn to_matrix(transform: Affine) -> Matrix {
    let [xx, yx, xy, yy, x0, y0] = transform.as_coeffs();
    Matrix::new(xx, yx, xy, yy, x0, y0)
}
