{
  "format": 1,
  "key": "ed25519:BJ63Ws8sFDU8JaK5JQmC_RxalpJfeQfBqmxGemQJ6tY",
  "signature": "ed25519:GKElX7Qb8VqL5lR1Pgct7t-uf0UHILGxbO2Nsr8qgSHeC7nJu96lm0qyC8tXhlgcHblz9ZvsqCyssl8OmQjACA"
}
