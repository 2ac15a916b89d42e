"""Better topics and cards for Topic Race, and what playtests teach."""
