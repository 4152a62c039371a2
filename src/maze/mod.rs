//! Gelo Fino: levels, the rules of the ice, and the campaign.
