"""What all routes share: the context, middleware, limits, the socket wrapper and the web app's files."""
