local zero, one = 0, 1 print(zero * -one, -zero / one, -zero + -zero, -zero - zero, (-zero) ^ 3, 1 / -zero, zero % -one)
